find_package(Threads REQUIRED)
if(NEARMISS_BARE)
    # A compiled fmt would need a newer C++ library than the host may have.
    find_path(FMT_INCLUDE fmt/format.h REQUIRED)
    add_library(fmt::fmt INTERFACE IMPORTED GLOBAL)
    target_include_directories(fmt::fmt INTERFACE ${FMT_INCLUDE})
    target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
else()
    find_package(fmt REQUIRED)
endif()
find_package(nlohmann_json REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(CLI11 REQUIRED)
find_package(Iconv REQUIRED)

nearmiss_glob(sources app core extension geometry lanes metrics plugin road scenario sight sim story)
add_library(nearmiss_runtime SHARED ${sources})
nearmiss_configure(nearmiss_runtime)
target_link_libraries(nearmiss_runtime
    PUBLIC nearmiss_kernels fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Eigen3::Eigen ${CMAKE_DL_LIBS})
target_precompile_headers(nearmiss_runtime PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <variant> <vector> <fmt/format.h> <nlohmann/json.hpp>)

# nearmiss_runtime_library(FOLDER [library...]) builds nearmiss_FOLDER, which only its users link.
function(nearmiss_runtime_library folder)
    nearmiss_glob(sources ${folder})
    add_library(nearmiss_${folder} SHARED ${sources})
    nearmiss_configure(nearmiss_${folder})
    target_link_libraries(nearmiss_${folder} PUBLIC nearmiss_runtime ${ARGN})
    target_precompile_headers(nearmiss_${folder} REUSE_FROM nearmiss_runtime)
    install(TARGETS nearmiss_${folder})
endfunction()

nearmiss_runtime_library(render)
if(NOT NEARMISS_BARE)
    find_package(pugixml REQUIRED GLOBAL)
    nearmiss_runtime_library(io pugixml::pugixml)
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    nearmiss_runtime_library(evidence)
    target_link_libraries(nearmiss_evidence PRIVATE OpenSSL::Crypto)
    set_source_files_properties(evidence/build_identity.cpp PROPERTIES COMPILE_DEFINITIONS NEARMISS_VERSION="${PROJECT_VERSION}")
endif()

nearmiss_glob(cli_sources cli)
add_executable(nearmiss ${cli_sources})
nearmiss_configure(nearmiss)
target_compile_definitions(nearmiss PRIVATE NEARMISS_VERSION="${PROJECT_VERSION}")
# It is optimised like the libraries, because its copies of inline functions, such as JSON's, override theirs.
target_link_libraries(nearmiss PRIVATE nearmiss_runtime CLI11::CLI11 Iconv::Iconv)
install(TARGETS nearmiss_runtime nearmiss)
