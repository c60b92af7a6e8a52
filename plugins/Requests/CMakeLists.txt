if(NEARMISS_BARE)
    return()
endif()

find_package(Iconv REQUIRED)
nearmiss_module(ReportBatch FOLDERS Runtime LINK Iconv::Iconv)
nearmiss_module(Requests LINK nearmiss_editor)
nearmiss_uses_qt(Requests)
