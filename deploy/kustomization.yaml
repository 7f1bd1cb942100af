# kubectl apply -k deploy. It lies here so that it can read redis.conf.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: vorhand
resources:
  - kubernetes/server.yaml
  - kubernetes/redis.yaml
  - kubernetes/ingress.yaml
images:
  # Build deploy/Dockerfile, push it to a registry of yours, and name it here.
  - name: vorhand
    newName: registry.example.org/vorhand
    newTag: 0.1.0
configMapGenerator:
  - name: redis
    files: [redis.conf]
  # Any option of `vorhand serve` can be set here.
  - name: settings
    literals:
      # The addresses of the ingress controller's pods.
      - VORHAND_TRUSTED_PROXY=10.0.0.0/8
      # The addresses that may read /metrics, such as those of your Prometheus.
      # - VORHAND_METRICS_FROM=10.0.0.0/8
