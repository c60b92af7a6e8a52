if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(PhotoView LINK nearmiss_editor)
nearmiss_uses_qt(PhotoView)
