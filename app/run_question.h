// Reads from the command line which two runs are compared and how, and compares them.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "app/table_command.h"

namespace app {

// How calls are paired and judged. The command adds -tp and -gp in its own words.
QList<QCommandLineOption> questionOptions();

struct QuestionUse {
    QString resultFolder; // empty if nothing is written
    bool needsGolden = false;
};

// Nothing, with an error, if a run or a mapping cannot be read.
std::optional<analysis::RunQuestion> questionFrom(const QCommandLineParser& parser, const Output& output,
                                                  const QuestionUse& use, model::Diagnostics& diagnostics);

using UnitListener = decltype(analysis::RunListener::compared);
// Also says if nothing was compared, or if a --pair met no call.
analysis::RunComparison answerQuestion(const analysis::RunQuestion& question, const UnitListener& compared,
                                       model::Diagnostics& diagnostics);

} // namespace app
