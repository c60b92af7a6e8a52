if(NEARMISS_BARE)
    return()
endif()

find_package(protobuf CONFIG REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Threads REQUIRED)

add_library(osi_messages SHARED Source/osi.proto)
protobuf_generate(TARGET osi_messages APPEND_PATH)
target_include_directories(osi_messages SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(osi_messages PUBLIC protobuf::libprotobuf-lite)

# It links nothing of ours, so that an FMU's own protobuf meets no other, and it starts in a millisecond.
add_executable(fmu-host Host/main.cpp)
nearmiss_configure(fmu-host)
target_link_libraries(fmu-host PRIVATE Threads::Threads ${CMAKE_DL_LIBS})

set_target_properties(osi_messages fmu-host PROPERTIES INSTALL_RPATH "$ORIGIN/../../.."
    LIBRARY_OUTPUT_DIRECTORY ${NEARMISS_PLUGIN_FOLDER}/Osi RUNTIME_OUTPUT_DIRECTORY ${NEARMISS_PLUGIN_FOLDER}/Osi)
install(TARGETS osi_messages fmu-host DESTINATION lib/nearmiss/plugins/Osi)

nearmiss_module(Osi LINK osi_messages)
nearmiss_module(OsiFmu FOLDERS Fmu LINK Osi Planners osi_messages nearmiss_io LibArchive::LibArchive)
add_dependencies(OsiFmu fmu-host)
