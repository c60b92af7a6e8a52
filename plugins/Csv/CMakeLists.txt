if(NEARMISS_BARE)
    return()
endif()

find_package(Iconv REQUIRED)
nearmiss_module(Csv LINK Iconv::Iconv)
