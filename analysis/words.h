// The translation context of column titles and of what analyses say.
#pragma once

#include <QCoreApplication>

namespace analysis {

class Words {
public:
    static std::string tr(const char* text) {
        return QCoreApplication::translate("analysis::Words", text).toStdString();
    }
};

} // namespace analysis
