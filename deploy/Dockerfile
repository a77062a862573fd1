# Build from the repository's root: docker build -f deploy/Dockerfile -t fogarena .

FROM python:3.11-slim-bookworm AS build
WORKDIR /source
RUN pip install --no-cache-dir uv
COPY . .
RUN uv venv /opt/fogarena \
    && uv pip install --python /opt/fogarena --no-cache --compile-bytecode --constraints requirements.lock .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/fogarena /opt/fogarena
RUN useradd --system --uid 10001 --no-create-home --shell /usr/sbin/nologin fogarena
# An empty FOGARENA_HOST in an --env-file replaces the one below, and then the one in this file counts.
RUN echo FOGARENA_HOST=0.0.0.0 > /.env
USER 10001
ENV PATH=/opt/fogarena/bin:$PATH FOGARENA_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8080/healthz', timeout=5)"]
ENTRYPOINT ["fogarena"]
CMD ["serve"]
