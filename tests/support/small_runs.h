// Runs of a few calls, whose tensors are told apart by one number, compared in memory.
#pragma once

#include "analysis/accuracy/accuracy_words.h"
#include "tests/support/small_dumps.h"

#include <cmath>

namespace tests {

// A base for suites, which keeps these short names to them.
struct SmallRuns {

    // A tensor whose root mean square is `size`.
    struct Sized {
        double size = 1;
        QString dtype = "float32";
        int rows = 8; // none for a vector
        int columns = 8;
        double peak = 3; // times its size
        double mean = 0; // likewise

        operator QString() const {
            const auto text = [](double number) { return QString::fromStdString(model::pythonText(number)); };
            return QString(R"({"type":"torch.Tensor","dtype":"torch.%1","shape":[%2%3],)"
                           R"("Max":%4,"Min":%5,"Mean":%6,"Norm":%7})")
                .arg(dtype, rows > 0 ? QString("%1,").arg(rows) : QString(), QString::number(columns),
                     text(size * peak), text(-size * peak), text(size * mean),
                     text(size * std::sqrt(std::max(rows, 1) * columns)));
        }
    };

    static QString indexes(int largest, int count = 8) {
        return QString(R"({"type":"torch.Tensor","dtype":"torch.int64","shape":[%2],"Max":%1,"Min":0,)"
                       R"("Mean":null,"Norm":null})")
            .arg(largest)
            .arg(count);
    }

    // An API's forward or backward call, or a module's, by its name.
    static QString op(const QString& name, const QList<QString>& inputs, const QList<QString>& outputs) {
        return QString(R"("%1":{"%2":[%3],"output":[%4]})")
            .arg(name, name.contains(".backward") ? "input" : "input_args", inputs.join(','),
                 outputs.join(','));
    }

    static QString layer(const QString& name, const QString& input, const QString& weight,
                         const QString& output) {
        return QString(R"("%1":{"input_args":[%2],"output":[%4],"parameters":{"weight":%3}})")
            .arg(name, input, weight, output);
    }

    static QString gradients(const QString& name, const QString& weight) {
        return QString(R"("%1":{"weight":[%2]})").arg(name, weight);
    }

    struct Step {
        QStringList calls;
        QString structure;
        int step = 0;
        int rank = 0;
        std::string level = "mix";
    };

    static model::DumpRun runOf(const std::vector<Step>& steps) {
        model::DumpRun run;
        for (const Step& step : steps) {
            std::shared_ptr<model::Dump> read = small::dump(step.calls, step.structure);
            std::tie(read->step, read->rank, read->level) = std::tie(step.step, step.rank, step.level);
            run.sources.push_back(
                {.step = step.step,
                 .rank = step.rank,
                 .load = [read](model::Diagnostics&, const std::stop_token&) { return read; }});
        }
        return run;
    }

    static analysis::RunComparison comparedRuns(const std::vector<Step>& target,
                                                const std::vector<Step>& golden,
                                                const analysis::Thresholds& thresholds = {}) {
        return analysis::compareRuns({runOf(target), runOf(golden), {}, thresholds});
    }

    static analysis::RunComparison comparedCalls(const QStringList& target, const QStringList& golden) {
        return comparedRuns({Step{target}}, {Step{golden}});
    }

    // The names of the causes, parted by spaces.
    static QString causesOf(const analysis::RunComparison& run) {
        QStringList names;
        for (const analysis::RootCause& cause : run.causes)
            names << QString::fromStdString(cause.op);
        return names.join(' ');
    }

    static QString saidOf(const analysis::RunComparison& run) {
        const analysis::RunAnswer answer = analysis::answerOf(run);
        return QString::fromStdString(answer.headline + ' ' + answer.start + ' ' + answer.reason);
    }
};

} // namespace tests
