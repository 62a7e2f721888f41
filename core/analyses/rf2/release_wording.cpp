#include "core/analyses/rf2/release_wording.h"

#include "core/base/tr.h"

#include <array>

namespace lw::analyses {
namespace {

QString releaseSubjectLabel(const store::ProjectState& state, const store::Subject& subject) {
    // Undoing a first decision leaves a judgement without detail, so the entry before may have to tell.
    for (const store::SharedDecision& entry : state.history->trail(subject, 2)) {
        if (entry->judgement.detail.contains("label")) {
            return entry->judgement.detail["label"].toString();
        }
    }
    return subject.key;
}

QString releaseJudgementLabel(const store::Decision& decision) {
    const QString kind = decision.subject.key.section(u'/', 1, 1);
    const Verdict verdict = decision.judgement.verdict;
    if (kind == u"pin") {
        return std::array{Tr::tr("Override withdrawn"), Tr::tr("Paired"), Tr::tr("Parted")}.at(std::size_t(verdict));
    }
    if (kind == u"waiver") {
        return verdict == Verdict::Accepted ? Tr::tr("Waived") : Tr::tr("Not waived");
    }
    return verdictLabel(verdict);
}

} // namespace

QJsonObject labelDetail(const QString& label) {
    return {{"label", label}};
}

Wording releaseWording() {
    return {.analysis = releaseAnalysis, .subject = releaseSubjectLabel, .judgement = releaseJudgementLabel};
}

} // namespace lw::analyses
