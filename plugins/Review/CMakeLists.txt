if(NEARMISS_BARE)
    return()
endif()

nearmiss_module(SignOffs FOLDERS Runtime LINK nearmiss_evidence)
nearmiss_module(Review LINK nearmiss_editor nearmiss_evidence)
nearmiss_uses_qt(Review)
