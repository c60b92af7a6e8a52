nearmiss_tests(runtime)
