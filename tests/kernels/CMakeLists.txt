# Free of the runtime, so that checking the CUDA forms compiles nothing else.
nearmiss_glob(sources .)
add_executable(test_kernels ${sources})
nearmiss_configure(test_kernels)
target_compile_options(test_kernels PRIVATE -O0)
target_link_libraries(test_kernels PRIVATE nearmiss_kernels Catch2::Catch2WithMain)
add_test(NAME kernels COMMAND test_kernels)
