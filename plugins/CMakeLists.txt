add_custom_target(nearmiss_plugins)

file(GLOB descriptors CONFIGURE_DEPENDS */plugin.json)
foreach(descriptor ${descriptors})
    get_filename_component(folder ${descriptor} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
