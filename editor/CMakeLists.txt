find_package(Qt6 REQUIRED COMPONENTS Widgets LinguistTools)
find_package(Iconv REQUIRED)

# Gives a target the editor's options and its precompiled Qt, which only works where both are the same.
function(nearmiss_uses_qt target)
    # The time is spent inside Qt, so more optimisation here would only slow the build.
    target_compile_options(${target} PRIVATE -O1)
    if(target STREQUAL "nearmiss_editor")
        target_precompile_headers(${target} PRIVATE
            <algorithm> <filesystem> <ranges> <stop_token> <fmt/format.h> <QtWidgets>)
    else()
        target_link_libraries(${target} PRIVATE nearmiss_editor)
        target_precompile_headers(${target} REUSE_FROM nearmiss_editor)
    endif()
endfunction()

nearmiss_glob(sources document session viewport widgets window)
add_library(nearmiss_editor SHARED ${sources})
nearmiss_configure(nearmiss_editor)
nearmiss_uses_qt(nearmiss_editor)
set_target_properties(nearmiss_editor PROPERTIES AUTOMOC ON)
target_link_libraries(nearmiss_editor PUBLIC nearmiss_render Qt6::Widgets PRIVATE Iconv::Iconv)
# Scenario has a member called `signals`, which Qt would otherwise define as a macro.
target_compile_definitions(nearmiss_editor PUBLIC QT_NO_KEYWORDS)

add_executable(nearmiss-editor main/main.cpp)
nearmiss_configure(nearmiss-editor)
nearmiss_uses_qt(nearmiss-editor)
set_source_files_properties(main/main.cpp PROPERTIES COMPILE_DEFINITIONS NEARMISS_VERSION="${PROJECT_VERSION}")

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/share/translations)
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
add_custom_target(nearmiss_translations DEPENDS ${compiled_catalogues})
add_dependencies(nearmiss_editor nearmiss_translations)
install(TARGETS nearmiss_editor nearmiss-editor)
