# From the repository's root: docker build -f deploy/Dockerfile -t vorhand .
FROM python:3.13-slim AS build
WORKDIR /source
RUN python -m venv --without-pip /opt/vorhand
COPY requirements.lock .
RUN pip --python /opt/vorhand/bin/python install --no-cache-dir -r requirements.lock
COPY . .
RUN pip --python /opt/vorhand/bin/python install --no-cache-dir --no-deps .

FROM python:3.13-slim
COPY --from=build /opt/vorhand /opt/vorhand
# Containers may not write here, and would compile at every start. The second is for running on
# another processor than the one that builds.
RUN /opt/vorhand/bin/vorhand compile && NUMBA_CPU_NAME=generic /opt/vorhand/bin/vorhand compile
# For the SQLite file, if VORHAND_REDIS is not set.
RUN install -d -o 10001 -g 10001 -m 700 /data
VOLUME /data
USER 10001:10001
ENV PATH=/opt/vorhand/bin:$PATH VORHAND_HOST=0.0.0.0 VORHAND_DATA=/data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["vorhand"]
CMD ["serve"]
