// The part of Project that words what has been read anew.
#include "ui/project.h"

namespace ui {

JobPtr Project::readAgain(const JobPtr& wanted) {
    m_timelines.cancel();
    JobPtr successor;
    std::vector<JobPtr> started;
    for (const JobPtr& job : std::vector(m_jobs)) {
        const JobPtr fresh = job->dumps   ? addJob(job->dumps->run)
                             : job->stage ? addJob(job->stage->source)
                                          : addJob(Job{job->sources});
        successor = job == wanted ? fresh : successor;
        if (job->started)
            started.push_back(fresh);
    }
    for (const JobPtr& job : started)
        load(job);
    Q_EMIT jobsChanged();
    return successor;
}

} // namespace ui
