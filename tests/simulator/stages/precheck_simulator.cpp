#include "tests/simulator/stages/precheck_simulator.h"

#include <QDir>
#include <QFile>

#include <random>

namespace simulator {
namespace {

using model::precheck::Metric;

// `error` is the typical relative one; bfloat16 rounds by up to 2^-8.
CheckedOutput outputWithError(std::string name, double error) {
    const auto text = [](double value) { return QByteArray::number(value, 'f', 14).toStdString(); };
    const bool fails = error > 0.01;
    CheckedOutput output{std::move(name),
                         {{Metric::Cosine, text(1 - error * error / 2)},
                          {Metric::MaxAbsolute, text(error / 4)},
                          {Metric::Balance, text(error * 8)},
                          {Metric::Rmse, text(error)},
                          {Metric::SmallValues, "0"},
                          {Metric::MaxRelative, text(error * 3)},
                          {Metric::MeanRelative, text(error * 0.8)}},
                         "torch.bfloat16",
                         fails ? "error" : "pass"};
    if (fails)
        output.cells[Metric::Hundredth] = text(0.008 / error);
    return output;
}

bool writeCheckedSide(const QString& folder, const PrecheckPlan& plan, bool npu) {
    struct Api {
        const char* name;
        int callsInBlock;
        int gradients;
    };
    constexpr Api apis[] = {{"Functional.layer_norm", 2, 3},
                            {"Functional.linear", 6, 2},
                            {"Torch.matmul", 2, 2},
                            {"Functional.softmax", 1, 1},
                            {"Functional.gelu", 1, 1}};
    std::mt19937_64 random(plan.seed * 2 + (npu ? 1 : 0));
    const auto rounding = [&] { return 0.002 + static_cast<double>(random() % 1000) * 1e-6; };
    std::vector<CheckedOutput> outputs;
    std::string result = "\xEF\xBB\xBF"
                         "API name,Forward Test Success,Backward Test Success,Message\r\n";
    for (int block = 0; block < plan.blocks; ++block) {
        for (const Api& api : apis) {
            for (int number = block * api.callsInBlock; number < (block + 1) * api.callsInBlock; ++number) {
                const std::string call = api.name + ('.' + std::to_string(number));
                if (plan.faulty && !npu && call == "Functional.softmax.3") {
                    outputs.push_back({call + ".forward.output.0", {}, " ", "SKIP", " "});
                    result += call + ",SKIP,SKIP,simulated\r\n";
                    continue;
                }
                const bool struck = plan.faulty && npu && call == "Functional.gelu.2";
                outputs.push_back(
                    outputWithError(call + ".forward.output.0", rounding() * (struck ? 12 : 1)));
                result.append(call).append(",").append(outputs.back().status).append(",pass\r\n");
                for (int input = 0; input < api.gradients; ++input)
                    outputs.push_back(
                        outputWithError(call + ".backward.output." + std::to_string(input), rounding()));
            }
        }
    }
    const auto write = [&](const QString& part, const std::string& text) {
        QFile file(folder + "/accuracy_checking_" + part + "_20260101120000.csv");
        return file.open(QIODevice::WriteOnly) &&
               file.write(text.data(), std::ssize(text)) == std::ssize(text) && file.flush();
    };
    return QDir().mkpath(folder) && write("details", precheckDetails(outputs)) && write("result", result);
}

} // namespace

std::string precheckDetails(const std::vector<CheckedOutput>& outputs) {
    std::string text = "\xEF\xBB\xBF"
                       "API Name,Bench Dtype,DEVICE Dtype,Shape";
    for (const std::string_view title : model::precheck::metricTitles)
        text.append(",").append(title);
    text += ",Status,Message\r\n";
    for (const CheckedOutput& output : outputs) {
        text.append(output.name).append(output.dtype == " " ? ", ," : ",torch.float64,").append(output.dtype);
        text.append(",\"").append(output.shape).append("\",");
        for (std::size_t metric = 0; metric < model::precheck::metricTitles.size(); ++metric) {
            const auto cell = output.cells.find(static_cast<Metric>(metric));
            text.append(cell != output.cells.end() ? cell->second : " ").append(",");
        }
        text.append(output.status).append(",\"").append(output.message).append("\n\"\r\n");
    }
    return text;
}

bool writePrecheck(const QString& folder, const PrecheckPlan& plan) {
    return writeCheckedSide(folder + "/npu", plan, true) && writeCheckedSide(folder + "/gpu", plan, false);
}

bool writePrecheckSample(const QString& folder) {
    return writePrecheck(folder, {});
}

} // namespace simulator
