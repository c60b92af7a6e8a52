add_custom_target(nearmiss_plugins)

file(GLOB descriptors CONFIGURE_DEPENDS */plugin.json)
foreach(descriptor ${descriptors})
    get_filename_component(folder ${descriptor} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

# The build of a plugin whose source is gone would still be loaded, against a runtime that has moved on.
file(GLOB built RELATIVE ${NEARMISS_PLUGIN_FOLDER} ${NEARMISS_PLUGIN_FOLDER}/*)
foreach(plugin ${built})
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${plugin}/plugin.json)
        file(REMOVE_RECURSE ${NEARMISS_PLUGIN_FOLDER}/${plugin})
    endif()
endforeach()
