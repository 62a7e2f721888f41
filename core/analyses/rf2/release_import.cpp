#include "core/analyses/rf2/release_import.h"

#include <QFileInfo>

namespace lw::analyses {

QString likelyReleaseRole(const rf2::Survey& survey, const std::vector<rf2::Survey>& all,
                          const QList<store::Input>& standing) {
    using Content = rf2::Survey::Content;
    const auto isAdditional = [](const rf2::Survey& each) {
        return each.relationshipRows > 0 &&
               QFileInfo(each.path).fileName().contains(u"additional", Qt::CaseInsensitive);
    };
    if (isAdditional(survey)) {
        return "additional";
    }
    if (survey.content != Content::Published) {
        return survey.content == Content::OtherFiles ? "release" : "current";
    }
    const auto isClassified = [](const rf2::Survey& other) {
        return other.content == Content::Classified || other.content == Content::ClassifiedChanges;
    };
    const auto isEarlier = [&](const rf2::Survey& other) {
        return other.content == Content::Published && other.date < survey.date && !isAdditional(other);
    };
    // Beside a classifier's output, all that is published is the previous release. Else the later is compared with it.
    if (std::ranges::any_of(all, isClassified)) {
        return "previous";
    }
    const auto stands = [&](const QString& role) {
        return std::ranges::count(standing, role, &store::Input::role) > 0;
    };
    const bool completesPair = all.size() == 1 && stands("previous") && !stands("current");
    return completesPair || std::ranges::any_of(all, isEarlier) ? "current" : "previous";
}

QVariantMap settingsAfterImport(const rf2::Survey& survey, const QString& role) {
    using Content = rf2::Survey::Content;
    if (role == u"previous") {
        return {{"previous-as-of", {}}, {"current-as-of", {}}};
    }
    if (role != u"current" || survey.relationshipRows == 0) {
        return {};
    }
    return {{"current-as-of", {}},
            {"mode", survey.content == Content::Published ? "compare" : QVariant()},
            {"changes-only", survey.content == Content::ClassifiedChanges ? true : QVariant()}};
}

} // namespace lw::analyses
