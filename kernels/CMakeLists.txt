file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nearmiss_kernels SHARED ${sources})
nearmiss_configure(nearmiss_kernels)
# Fused multiply-adds round differently, and the two forms must give the same bits.
target_compile_options(nearmiss_kernels PRIVATE
    $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>
    "$<$<COMPILE_LANGUAGE:CUDA>:--fmad=false;-Xcompiler=-fPIC>"
    $<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${NEARMISS_WERROR}>>:--Werror=all-warnings>)
if(NEARMISS_CUDA)
    target_sources(nearmiss_kernels PRIVATE cuda/forms.cu)
else()
    target_sources(nearmiss_kernels PRIVATE cuda/absent.cpp)
endif()
