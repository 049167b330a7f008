cmake_minimum_required(VERSION 3.25)
project(Grove LANGUAGES CXX)

find_package(Coppice 0.1 REQUIRED)
add_executable(grove grove.cpp)
target_link_libraries(grove PRIVATE Coppice::Coppice)
add_executable(lumberjack lumberjack.cpp)
target_link_libraries(lumberjack PRIVATE Coppice::Play)
