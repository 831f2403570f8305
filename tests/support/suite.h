// Registers a Qt Test class with the one test program, under the name of its file.
#pragma once

#include <QFileInfo>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace tests {

inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template <typename Suite>
bool addSuite(const char* file) {
    return suites().emplace(QFileInfo(file).baseName(), [] { return std::make_unique<Suite>(); }).second;
}

} // namespace tests

#define STEPSCOPE_SUITE(Suite)                                                                               \
    [[maybe_unused]] const bool registered##Suite = tests::addSuite<Suite>(__FILE__)
