if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(Scenery LINK nearmiss_editor)
nearmiss_uses_qt(Scenery)
