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
          - {path: /ws, pathType: Exact, backend: *servers}
          - {path: /identity, pathType: Exact, backend: *servers}
          - {path: /sheets, pathType: Exact, backend: *servers}
          - {path: /records, pathType: Exact, backend: *servers}
          - {path: /api/rooms, pathType: Prefix, backend: *servers}
          - {path: /imprint, pathType: Exact, backend: *servers}
          - {path: /privacy, pathType: Exact, backend: *servers}
