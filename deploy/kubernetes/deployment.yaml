apiVersion: apps/v1
kind: Deployment
metadata:
  name: pourhouse
  labels:
    app.kubernetes.io/name: pourhouse
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: pourhouse
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: pourhouse
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Links would add variables that start with POURHOUSE_, as the settings do.
      enableServiceLinks: false
      # Five seconds to drain, and ten for the answers under way.
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: pourhouse
      containers:
        - name: pourhouse
          # Build the Dockerfile, push the image, and name it here.
          image: pourhouse:0.1.0
          env:
            - name: POURHOUSE_WORKERS
              value: "2"
            # Serves on until every node has stopped sending requests here.
            - name: POURHOUSE_DRAIN_SECONDS
              value: "5"
            # For sealed daily levels. Without this Secret there are none.
            - name: POURHOUSE_DAILY_SECRET
              valueFrom:
                secretKeyRef:
                  name: pourhouse
                  key: daily-secret
                  optional: true
          ports:
            - name: http
              containerPort: 8080
          resources:
            # No CPU limit: long searches would use it up, and easy requests be throttled with them.
            requests:
              cpu: "1"
              memory: 512Mi
            limits:
              memory: 512Mi
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 30
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            timeoutSeconds: 8
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
