#include "analysis/query/examples.h"

#include "analysis/words.h"

namespace analysis::query {
namespace {

std::vector<Example> profileExamples() {
    return {
        {Words::tr("Time by name"), "slices",
         "SELECT name, count(*) AS calls, sum(duration_ns) AS total_ns,\n"
         "       max(duration_ns) AS max_ns, slice_id -- of the longest\n"
         "FROM slices\nGROUP BY name\nORDER BY total_ns DESC"},
        {Words::tr("The longest kernels"), "kernels",
         "SELECT name, rank, step, duration_ns, operator, shapes, slice_id\n"
         "FROM kernels\nORDER BY duration_ns DESC\nLIMIT 100"},
        {Words::tr("Slices in a range of time"), "slices",
         "SELECT name, rank, track, axis_start_ns, duration_ns, slice_id\n"
         "FROM slices\nWHERE axis_start_ns BETWEEN 0 AND 50e6 -- the first 50 ms\nORDER BY axis_start_ns"},
        {Words::tr("The longest gaps between kernels"), "kernels",
         "SELECT track, rank, before AS start_ns, start_ns AS end_ns, start_ns - before AS gap_ns\n"
         "FROM (SELECT track, rank, start_ns, lag(end_ns) OVER (PARTITION BY track_id ORDER BY start_ns) AS "
         "before\n"
         "      FROM kernels)\nWHERE before IS NOT NULL\nORDER BY gap_ns DESC\nLIMIT 100"},
        {Words::tr("The longest waits after a launch"), "flows",
         "SELECT to_name, from_name, rank, end_ns - start_ns AS wait_ns, to_slice_id\n"
         "FROM flows\nORDER BY wait_ns DESC\nLIMIT 100"},
        {Words::tr("The peak of each counter"), "counters",
         "SELECT name, rank, max(value) AS peak, unit, axis_time_ns\nFROM counters\nGROUP BY rank, name"},
        {Words::tr("The critical path by kind"), "critical_path_path",
         "SELECT kind, step, sum(duration_ns) AS total_ns\nFROM path\nGROUP BY step, kind\n"
         "ORDER BY step, total_ns DESC"},
        {Words::tr("Advice with a saving"), "advisor_findings",
         "SELECT title, rule, rank, saving_ns\nFROM findings\nWHERE saving_ns > 0"},
        {Words::tr("The spread between ranks in each step"), "cluster_steps",
         "SELECT step, min(computing_ns), max(computing_ns), min(free_ns), max(free_ns)\n"
         "FROM cluster_steps\nGROUP BY step"},
        {Words::tr("Operators that are slower than in the baseline"), "compare_operators",
         "SELECT name, base_ns, new_ns, diff_ns\nFROM compare_operators\nWHERE diff_ns > 0\n"
         "ORDER BY diff_ns DESC"}};
}

std::vector<Example> stageExamples() {
    return {{Words::tr("The values with the largest errors"), "compare_root_causes",
             "SELECT target_name, step, rank, verdict, error\nFROM rows\nORDER BY error DESC\nLIMIT 100"},
            {Words::tr("The largest values in a dump"), "compare_rows",
             "SELECT target_name, step, rank, target_dtype, target_max\nFROM rows\n"
             "WHERE typeof(target_max) = 'real'\nORDER BY target_max DESC\nLIMIT 100"},
            {Words::tr("The steps that each curve covers"), "monitor_points",
             "SELECT name, scope, rank, count(*) AS points, min(step), max(step)\nFROM points\n"
             "GROUP BY name, scope, rank"},
            {Words::tr("Differences by their impact"), "config_check_differences",
             "SELECT key, impact, \"check\", bench, cmp\nFROM differences\nORDER BY impact, key"},
            {Words::tr("What the pack holds"), "config_check_contents", "SELECT *\nFROM contents"},
            {Words::tr("Verdicts by dtype"), "api_precision_compare_apis",
             "SELECT dtype, verdict, count(*) AS calls\nFROM apis\nGROUP BY dtype, verdict"},
            {Words::tr("Items by file and topic"), "migration_items",
             "SELECT file, topic, count(*) AS items\nFROM items\nGROUP BY file, topic"},
            {Words::tr("All tables"), "", "SELECT *\nFROM schema"}};
}

} // namespace

std::vector<Example> allExamples() {
    std::vector<Example> all = profileExamples();
    std::ranges::move(stageExamples(), std::back_inserter(all));
    return all;
}

std::vector<Example> examplesFor(const std::vector<ListedTable>& tables, bool hasTimelines) {
    std::vector<Example> fitting = allExamples();
    std::erase_if(fitting, [&](const Example& example) {
        const auto needed = std::ranges::find(tables, example.table, &ListedTable::fullName);
        return needed == tables.end()
                   ? !example.table.empty()
                   : !hasTimelines && (needed->command.empty() || needed->command == "critical_path");
    });
    return fitting;
}

} // namespace analysis::query
