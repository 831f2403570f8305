#include "importers/migration/report_formats.h"

#include "importers/name_patterns.h"

namespace importers::migration {

std::span<const ReportFormat> reportFormats() {
    using enum model::migration::Topic;
    const auto calls = [](std::string_view name, model::migration::Topic topic) {
        return ReportFormat{name, topic, {"File", "Start Line", "End Line", "OP", "Tips"}, "OP", "Tips"};
    };
    const auto library = [](std::string_view name, model::migration::Topic topic, std::string_view api) {
        return ReportFormat{name, topic, {api, "Affected 3rd-party API"}, api, "Affected 3rd-party API"};
    };
    static const std::vector<ReportFormat> all{
        calls("unsupported_api", Unsupported),
        calls("unknown_api", Unknown),
        {"cuda_op_list", CudaOperator, {"File", "Api"}, "Api", {}},
        calls("api_precision_advice", Precision),
        calls("api_performance_advice", Performance),
        {"affinity_api_call",
         Affinity,
         {"File", "Start Line", "End Line", "Api Type", "Api Call Name", "Affinity Api Name"},
         "Api Call Name",
         "Affinity Api Name"},
        {"change_list",
         Change,
         {"File", "Start Line", "End Line", "Operation Type", "Message"},
         "Operation Type",
         "Message"},
        {"full_unsupported_results",
         Unsupported,
         {"File", "3rd-party API", "Message"},
         "Message",
         "3rd-party API"},
        library("framework_unsupported_op", Unsupported, "Torch API"),
        library("migration_needed_op", Unsupported, "Torch API"),
        library("cuda_op", CudaOperator, "OP Name"),
        library("unknown_op", Unknown, "Torch API"),
        {"msft_dynamic_shape_analysis_report",
         DynamicShape,
         {"Function Name", "File Path", "Line Number", "Call Stack", "Input Shape Range",
          "Output Shape Range"},
         "Function Name",
         "Input Shape Range"}};
    return all;
}

const ReportFormat* reportFormatOf(const QString& fileName, bool renamed) {
    const QRegularExpressionMatch ending = matchName(R"(\.csv(\.gz)?$)", fileName);
    if (!ending.hasMatch())
        return nullptr;
    const std::string stem = fileName.left(ending.capturedStart()).toLower().toStdString();
    for (const ReportFormat& format : reportFormats()) { // cuda_op_list comes before cuda_op
        if (renamed ? stem.find(format.name) != std::string::npos : stem == format.name)
            return &format;
    }
    return nullptr;
}

bool isMigrationLog(const QString& fileName) {
    return matchName(R"(^(pytorch_analysis|msFmkTranspltlog)\.txt(\.\d{1,2})?$)", fileName).hasMatch();
}

} // namespace importers::migration
