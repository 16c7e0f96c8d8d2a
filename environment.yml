name: passbook
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - isl=0.27=imath32*
  - jupyterlab=4.6.4
  - nbconvert=7.17.2
  - nbclient=0.11.0
  - nbgrader=0.9.5
  - jupyter_kernel_test=0.7.0
