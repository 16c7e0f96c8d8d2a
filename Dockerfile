# A student's server. Only the installed folder leaves the first stage, so the image has no checkout.
FROM mambaorg/micromamba:2.3.3 AS build
USER root
COPY . /checkout
RUN /checkout/scripts/install.sh /opt/passbook

FROM debian:12-slim
RUN apt-get update && apt-get install --yes --no-install-recommends tini && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/passbook /opt/passbook
ENV PATH=/opt/passbook/bin:$PATH LANG=C.UTF-8 HOME=/home/jovyan

# The account and home that JupyterHub's Helm chart expects.
RUN useradd --create-home --uid 1000 --gid 100 jovyan
USER 1000
WORKDIR /home/jovyan
EXPOSE 8888

# A volume may cover the home, so each start adds the lessons that are missing there.
ENTRYPOINT ["tini", "--", "sh", "-c", \
  "java -jar /opt/passbook/share/jupyter/kernels/passbook/passbook.jar course compilers; exec \"$@\"", "sh"]
CMD ["jupyter", "lab", "--ip=0.0.0.0", "--no-browser"]
