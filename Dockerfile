# The server. Checked with hadolint, but UNTRIED in a container engine. See docs/hosting.md.

# The full image has the C compiler that the engine is compiled with.
FROM python:3.13-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/drawfour \
    && /opt/drawfour/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim-trixie
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --user-group --home-dir /data drawfour \
    && install -d -o drawfour -g drawfour /data
COPY --from=build /opt/drawfour /opt/drawfour
ENV PATH=/opt/drawfour/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    DRAWFOUR_DATA=/data \
    DRAWFOUR_HOST=0.0.0.0 \
    DRAWFOUR_PORT=8044
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8044
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:' + os.environ['DRAWFOUR_PORT'] + '/healthz')"]
CMD ["drawfour", "serve", "--no-browser"]
