// The real window with simulated dumps in it.
#pragma once

#include "tests/simulator/dumps/dump_simulator.h"
#include "tests/support/window_driver.h"
#include "ui/window/dump_area.h"

#include <QTextBrowser>

namespace tests {

class DumpDriver : public WindowDriver {
public:
    explicit DumpDriver(const QString& storageFolder = {}) : WindowDriver(storageFolder, {}) {}

    // A target and a golden of two blocks, in folders of those names. The fault scales the named call.
    static simulator::dumps::PairTruth writePair(const Scratch& scratch, simulator::dumps::Options options,
                                                 const std::string& faulty = {},
                                                 simulator::dumps::Fault fault = {}) {
        const std::vector<std::string> calls = simulator::dumps::eligibleCalls(options);
        fault.call = static_cast<int>(std::ranges::find(calls, faulty) - calls.begin());
        options.fault = faulty.empty() ? std::nullopt : std::optional(fault);
        return simulator::dumps::writePair(options, std::filesystem::path(scratch.path().toStdU16String()));
    }

    ui::DumpState& state() { return window.dumpDocks().state(); }
    bool isInFront(const QString& view) { return window.dumpDocks().view(view)->isInFront(); }
    const analysis::ComparedCall& chosen() { return state().comparison()->calls.at(state().call()); }
    QString chosenName() {
        return QString::fromStdString(std::string(state().comparison()->nameOf(chosen())));
    }
    int chosenRank() { return state().run()->health[state().unit()].rank; }
    QString answer(const QString& id = "accuracyAnswer") const { return find(id)->accessibleName(); }
    QString callDetails() const { return find<QTextBrowser>("callDetails")->toPlainText(); }
};

} // namespace tests
