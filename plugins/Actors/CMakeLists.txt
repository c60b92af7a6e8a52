if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Actors LINK nearmiss_editor)
nearmiss_uses_qt(Actors)
