nearmiss_glob(sources .)
add_library(nearmiss_kernels SHARED ${sources})
nearmiss_configure(nearmiss_kernels)
