// The course of every command that prints tables: load, narrow, analyse, print, export.
#pragma once

#include "app/command.h"
#include "exporters/exporters.h"

namespace app {

struct OpenedJob {
    QString name;
    std::vector<model::RankPtr> ranks;
};

using Analyse =
    std::function<std::vector<model::Table>(const std::vector<OpenedJob>&, std::optional<int> step)>;

struct Output {
    bool json = false;
    std::optional<int> top;
    QString exportPath;

    static QList<QCommandLineOption> options();
    static Output from(const QCommandLineParser& parser);
};

int printTables(const Narrowing& narrowing, const Output& output, const Analyse& analyse);

// What `info` prints.
std::vector<model::Table> describeRanks(const std::vector<OpenedJob>& jobs, std::optional<int> step);
// What `operators` prints when it is given no options.
std::vector<model::Table> listOperators(const std::vector<OpenedJob>& jobs, std::optional<int> step);

} // namespace app
