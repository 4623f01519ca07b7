cmake_minimum_required(VERSION 3.20)
project(opener C)
add_executable(opener opener.c)
