# Settings and helpers that every folder's CMakeLists.txt shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The last two let the compiler inline within a shared library, and take square roots without a call.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -fno-semantic-interposition -fno-math-errno")
if(NEARMISS_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -fsanitize=${NEARMISS_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS")
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)

# The build folder has the layout of an installation; runtime/core/locations.cpp relies on it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(NEARMISS_PLUGIN_FOLDER ${PROJECT_BINARY_DIR}/lib/nearmiss/plugins)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources ${PROJECT_BINARY_DIR}/share/nearmiss SYMBOLIC)

set(CMAKE_INSTALL_LIBDIR lib)
set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")

# The C++ sources below the given folders of the calling CMakeLists.txt.
function(nearmiss_glob out)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

function(nearmiss_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    # -fPIC for programs too, and one export symbol, so that targets can share a precompiled header.
    set(options -fPIC -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
    if(NEARMISS_WERROR)
        list(APPEND options -Werror)
    endif()
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${options}>")
    # Portable functions call the constexpr ones of the standard library.
    target_compile_options(${target} PRIVATE
        "$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;-Xcompiler=-fPIC>"
        $<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${NEARMISS_WERROR}>>:--Werror=all-warnings>)
    set_target_properties(${target} PROPERTIES DEFINE_SYMBOL "" POSITION_INDEPENDENT_CODE OFF)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "SHARED_LIBRARY|MODULE_LIBRARY")
        target_link_options(${target} PRIVATE "LINKER:--no-undefined" "LINKER:--allow-shlib-undefined")
    endif()
endfunction()

# For sources that call `with_vectors`.
function(nearmiss_vectorise)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS NEARMISS_VECTORISED
        COMPILE_OPTIONS "-O3;-fopenmp-simd;-ffp-contract=fast;-fno-trapping-math;-mprefer-vector-width=512;-Wno-psabi")
endfunction()

# nearmiss_module(NAME [FOLDERS folder...] [LINK library...])
# One module of the plugin in the calling folder. FOLDERS defaults to Source.
function(nearmiss_module name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LINK" ${ARGN})
    if(NOT ARG_FOLDERS)
        set(ARG_FOLDERS Source)
    endif()
    get_filename_component(plugin ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    configure_file(plugin.json ${NEARMISS_PLUGIN_FOLDER}/${plugin}/plugin.json COPYONLY)
    nearmiss_glob(sources ${ARG_FOLDERS})
    add_library(${name} SHARED ${sources})
    nearmiss_configure(${name})
    target_link_libraries(${name} PUBLIC nearmiss_runtime PRIVATE ${ARG_LINK})
    if(NOT "${ARG_LINK}" MATCHES "Qt6::|nearmiss_editor")
        target_precompile_headers(${name} REUSE_FROM nearmiss_runtime)
    endif()
    set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${NEARMISS_PLUGIN_FOLDER}/${plugin})
    add_dependencies(nearmiss_plugins ${name})

    set(folders "$ORIGIN" "$ORIGIN/../../..")
    foreach(library ${ARG_LINK})
        if(EXISTS ${PROJECT_SOURCE_DIR}/plugins/${library}/plugin.json)
            list(APPEND folders "$ORIGIN/../${library}")
        endif()
    endforeach()
    set_target_properties(${name} PROPERTIES INSTALL_RPATH "${folders}")
    install(TARGETS ${name} DESTINATION lib/nearmiss/plugins/${plugin})
    install(FILES plugin.json DESTINATION lib/nearmiss/plugins/${plugin})
endfunction()
