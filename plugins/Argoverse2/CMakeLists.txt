if(NEARMISS_BARE)
    return()
endif()

# Arrow's own CMake package looks for every library that Arrow was built with.
find_library(ARROW arrow REQUIRED)
find_library(PARQUET parquet REQUIRED)
nearmiss_module(Argoverse2 LINK ${PARQUET} ${ARROW})
