// Small captures for the rules of advice, written as files and read as a user's would be.
#pragma once

#include "analysis/advice/rule.h"
#include "analysis/cluster/rank_summary.h"
#include "importers/digest/digest_loader.h"
#include "importers/discovery.h"
#include "tests/support/fixtures.h"
#include "tests/support/table_text.h"

namespace tests {

using RuleOutcome = analysis::advice::Outcome;

// The first rank in a folder, as the rules get it.
struct AdvisedRank {
    explicit AdvisedRank(const QString& folder)
        : read(importers::digestCapture(importers::discover({folder}).jobs.at(0), 0,
                                        {analysis::summariseRank}, {})),
          cluster(analysis::clusterOf({read.digest}, "")), graph({read.rank}, &cluster),
          subject(graph, 0, &cluster) {}

    RuleOutcome ask(std::string_view id) const {
        for (const analysis::advice::Rule& rule : analysis::advice::operatorRules()) {
            if (rule.id == id)
                return rule.check(subject);
        }
        qFatal("no such rule");
    }

    importers::Digested read;
    analysis::Cluster cluster;
    analysis::path::DependencyGraph graph;
    analysis::advice::Subject subject;
};

struct MadeKernel {
    std::string type;
    std::string core = "AI_VECTOR_CORE";
    double us = 100;
    std::map<std::string, double> busy; // by unit, such as "aic_mac"
    std::string shapes = "64,64";
    std::string outputShapes = "64,64";
    std::string dtypes = "FLOAT16";
    std::string formats = "ND;ND";
    int blocks = 48;
    int step = 1;
    double gapUs = 1; // before it
    std::string name; // or else its type
};

// An Ascend rank's folder, or without kernels and files a PyTorch trace.
class MadeCapture {
public:
    std::vector<std::string> events;
    std::map<QString, std::string> files; // from the rank's folder
    std::string header = R"("schemaVersion":1)";
    bool onNpu = true;

    // The first starts at 1 ms.
    MadeCapture& add(const MadeKernel& kernel, int times = 1) {
        for (int i = 0; i < times; ++i) {
            const auto number = [](double value) { return QByteArray::number(value, 'f', 3).toStdString(); };
            m_nowUs += kernel.gapUs;
            m_rows += std::to_string(kernel.step) + ',' + (kernel.name.empty() ? kernel.type : kernel.name) +
                      ',' + kernel.type + ',' + kernel.core + ',' + number(m_nowUs) + ',' +
                      number(kernel.us) + ',' + std::to_string(kernel.blocks) + ",\"" + kernel.shapes +
                      "\"," + kernel.dtypes + ',' + kernel.formats + ",\"" + kernel.outputShapes + '"';
            for (const char* unit : units)
                m_rows += ',' + number(kernel.busy.contains(unit) ? kernel.busy.at(unit) : 0);
            m_rows += '\n';
            m_nowUs += kernel.us;
        }
        return *this;
    }

    MadeCapture& call(const std::string& name, double tsUs, double us, int thread = 1,
                      const std::string& args = {}) {
        events.push_back(
            slice(name, tsUs, us,
                  R"("cat":"cpu_op","pid":1,"tid":)" + std::to_string(thread) + R"(,"args":{)" + args + '}'));
        return *this;
    }
    // One after the other, of 10 us each.
    MadeCapture& calls(const QString& names, double tsUs, int thread = 1) {
        for (const QString& name : names.split(' '))
            call("aten::" + name.toStdString(), tsUs += 20, 10, thread);
        return *this;
    }
    MadeCapture& inProcess(const std::string& process, int pid, int thread, const std::string& name,
                           double tsUs, double us, const std::string& args = {}) {
        const std::string place = R"("pid":)" + std::to_string(pid) + R"(,"tid":)" + std::to_string(thread);
        events.push_back(R"({"ph":"M","name":"process_name",)" + place + R"(,"args":{"name":")" + process +
                         R"("}})");
        events.push_back(slice(name, tsUs, us, place + R"(,"args":{)" + args + '}'));
        return *this;
    }
    // A GPU kernel, whose launch takes 2 us.
    MadeCapture& launch(const std::string& name, double callUs, double tsUs, double us,
                        const std::string& args = {}) {
        onNpu = false;
        const std::string id = R"("args":{"correlation":)" + std::to_string(events.size() + 1);
        events.push_back(
            slice("cudaLaunchKernel", callUs, 2, R"("cat":"cuda_runtime","pid":1,"tid":1,)" + id + '}'));
        events.push_back(
            slice(name, tsUs, us,
                  R"("cat":"kernel","pid":0,"tid":7,)" + id + (args.empty() ? "" : ",") + args + '}'));
        return *this;
    }

    RuleOutcome ask(std::string_view rule) const {
        const Scratch scratch;
        writeTo(scratch);
        return AdvisedRank(scratch.path()).ask(rule);
    }

    void writeTo(const Scratch& scratch) const {
        for (const auto& [name, text] : files)
            scratch.write("rank/" + name, text);
        std::string titles =
            "Step Id,Name,Type,Accelerator Core,Start Time(us),Duration(us),Block Dim,Input Shapes,"
            "Input Data Types,Input Formats,Output Shapes";
        for (const char* unit : units)
            titles += std::string(",") + unit + "_ratio";
        if (!m_rows.empty())
            scratch.write("rank/ASCEND_PROFILER_OUTPUT/kernel_details.csv", titles + '\n' + m_rows);
        if (!events.empty() && onNpu)
            scratch.write("rank/ASCEND_PROFILER_OUTPUT/trace_view.json", traceOf(events));
        if (!onNpu)
            scratch.write("rank/gpu.pt.trace.json",
                          '{' + header + R"(,"traceEvents":)" + traceOf(events) + '}');
    }

private:
    static constexpr const char* units[] = {"aic_mac", "aic_mte2", "aic_fixpipe",
                                            "aiv_vec", "aiv_mte2", "aiv_mte3"};
    std::string m_rows;
    double m_nowUs = 999.001;
};

// "quiet", "lacks", or these columns of the details.
inline QString verdictOf(const RuleOutcome& outcome, const QStringList& columns = {"name", "shorter_ns"}) {
    return !outcome.observations.empty() ? cellsOf(outcome.observations.front().details.value(), columns)
           : outcome.needs.empty()       ? "quiet"
                                         : "lacks";
}

inline bool advises(const RuleOutcome& outcome, std::string_view text) {
    return !outcome.observations.empty() &&
           outcome.observations.front().change.find(text) != std::string::npos;
}

} // namespace tests
