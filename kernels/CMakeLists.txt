nearmiss_glob(sources .)
add_library(nearmiss_kernels INTERFACE)
