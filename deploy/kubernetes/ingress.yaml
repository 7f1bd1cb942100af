# Public paths are listed one by one, which keeps /metrics inside the cluster.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: vorhand
spec:
  # One of those that `kubectl get ingressclass` lists. Controllers ignore an Ingress without.
  ingressClassName: nginx
  tls:
    - hosts: [skat.example.org]
      secretName: vorhand-tls
  rules:
    - host: skat.example.org
      http:
        paths:
          - path: /
            pathType: Exact
            backend: &servers
              service:
                name: vorhand
                port: {name: http}
          - {path: /assets, pathType: Prefix, backend: *servers}
          - {path: /manual, pathType: Prefix, backend: *servers}
          - {path: /identity, pathType: Exact, backend: *servers}
          - {path: /sheets, pathType: Exact, backend: *servers}
          - {path: /records, pathType: Exact, backend: *servers}
          - {path: /api/groups, pathType: Prefix, backend: *servers}
          - {path: /api/rooms, pathType: Prefix, backend: *servers}
          - {path: /imprint, pathType: Exact, backend: *servers}
          - {path: /privacy, pathType: Exact, backend: *servers}
---
# Sockets of one table have the same route, and so meet in one pod. The annotation is
# ingress-nginx's. It holds for a whole service, which is why sockets have their own.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: vorhand-sockets
  annotations:
    nginx.ingress.kubernetes.io/upstream-hash-by: $arg_route
spec:
  ingressClassName: nginx
  tls:
    - hosts: [skat.example.org]
      secretName: vorhand-tls
  rules:
    - host: skat.example.org
      http:
        paths:
          - path: /ws
            pathType: Exact
            backend:
              service:
                name: vorhand-sockets
                port: {name: http}
