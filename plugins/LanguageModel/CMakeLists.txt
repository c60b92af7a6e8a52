if(NEARMISS_BARE)
    return()
endif()

find_package(CURL REQUIRED)
nearmiss_module(LanguageModel LINK CURL::libcurl)
