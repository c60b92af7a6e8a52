if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Review LINK nearmiss_editor)
nearmiss_uses_qt(Review)
