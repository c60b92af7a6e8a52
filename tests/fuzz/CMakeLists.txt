nearmiss_tests(fuzz nearmiss_common Dashcam OsiFmu)
add_dependencies(test_fuzz nearmiss_plugins)
