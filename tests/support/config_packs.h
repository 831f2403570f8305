// Configuration packs made for tests, and their comparison.
#pragma once

#include "analysis/config_check/check_tables.h"
#include "analysis/config_check/pack_comparison.h"
#include "importers/config_check/pack_reader.h"
#include "tests/simulator/stages/config_simulator.h"
#include "tests/support/fixtures.h"
#include "tests/support/table_text.h"

namespace tests {

inline model::config::Pack packOfBytes(const QByteArray& zip, model::Diagnostics& said) {
    const Scratch scratch;
    const QString path = scratch.write("pack.zip", zip.toStdString());
    return importers::config::readPack({model::Stage::Config, "pack", path, {path}}, said);
}

struct ComparedPacks {
    ComparedPacks(const simulator::PackMembers& bench, const simulator::PackMembers& cmp) {
        const model::config::Pack first = packOfBytes(simulator::zippedPack(bench), said);
        result = analysis::config::comparePacks(first, packOfBytes(simulator::zippedPack(cmp), said), said);
        found = analysis::config::differencesOf(result);
    }

    QString verdicts() const {
        return cellsOf(analysis::config::checksTable(result, found), {"check", "result"});
    }
    QString differences(const QString& columns = "key bench cmp impact msprobe") const {
        return cellsOf(analysis::config::differencesTable(found), columns.split(' '));
    }

    model::Diagnostics said;
    model::config::Result result;
    std::vector<analysis::config::Difference> found;
};

} // namespace tests
