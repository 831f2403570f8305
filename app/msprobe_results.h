// Writes what `msprobe compare` would, as the steps and ranks of a comparison come in.
#pragma once

#include "analysis/accuracy/run_comparison.h"
#include "exporters/msprobe_files.h"

namespace app {

class MsprobeResults {
public:
    struct Options {
        QString folder;
        bool workbook = false;
        bool firstDifference = false; // -da
    };

    MsprobeResults(Options options, const analysis::RunQuestion& question);

    void add(const analysis::DumpSummary& summary, const analysis::ComparisonPtr& comparison);
    // Returns whether everything was written.
    bool finish(model::Diagnostics& diagnostics);

private:
    void endStep();

    Options m_options;
    const analysis::RunQuestion& m_question;
    QString m_stepFolder;
    std::vector<analysis::PairedDumps> m_step;
    std::vector<exporters::WrittenFiles> m_written;
};

} // namespace app
