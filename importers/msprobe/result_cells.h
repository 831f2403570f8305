// The texts that Python left in the cells of a result file.
#pragma once

#include "model/dump.h"

namespace importers::msprobe {

struct ResultRowName {
    std::string call;
    std::string path; // as in DumpValue
    model::ValueRole role = model::ValueRole::Input;
};

// Nothing if it names no value of a call.
std::optional<ResultRowName> splitRowName(std::string_view name);
// The texts in a list as Python prints it. A list that is cut short gives what it has.
std::vector<std::string> pythonTextsIn(std::string_view list);
// Older results have "(4,)" for "[4]".
std::string shapeAsList(std::string_view shape);
// NaN, the infinities and the booleans, as msprobe and spreadsheets spell them.
std::optional<model::Statistic> statisticWord(std::string_view cell);
std::optional<model::RecordedComparison::Verdict> verdictWord(std::string_view cell);
// Whether the cell says that there is nothing.
bool isAbsentCell(std::string_view cell);

} // namespace importers::msprobe
