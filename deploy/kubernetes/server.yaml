apiVersion: apps/v1
kind: Deployment
metadata:
  name: vorhand
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: vorhand}
  template:
    metadata:
      labels: {app: vorhand}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      # Or the service named vorhand would set VORHAND_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app: vorhand}
      containers:
        - name: server
          image: vorhand
          ports:
            - {name: http, containerPort: 8000}
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: redis, key: password}
            - name: VORHAND_REDIS
              value: redis://:$(PASSWORD)@redis
            # A pod remembers nothing, so it cannot tell a new Redis from an emptied one.
            - name: VORHAND_EXPECT_DATA
              value: "true"
            # Picks the image's compiled code that runs on any node.
            - name: NUMBA_CPU_NAME
              value: generic
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 60
          # Not /readyz: while the store is away, players should still get the page.
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          # It ignores the store, since restarting servers would not bring that back.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          lifecycle:
            # The ingress must have dropped this pod before SIGTERM sends its clients elsewhere.
            preStop:
              exec:
                command: [sleep, "10"]
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: notices, mountPath: /notices}
      volumes:
        - name: tmp
          emptyDir: {}
        - name: notices
          configMap: {name: notices, optional: true}
---
apiVersion: v1
kind: Service
metadata:
  name: vorhand
spec:
  selector: {app: vorhand}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: v1
kind: Service
metadata:
  name: vorhand-sockets
spec:
  selector: {app: vorhand}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vorhand
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: vorhand}
