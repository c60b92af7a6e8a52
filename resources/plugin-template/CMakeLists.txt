cmake_minimum_required(VERSION 3.25)
project(PluginName CXX)

find_package(Nearmiss REQUIRED)
nearmiss_module(PluginName)
