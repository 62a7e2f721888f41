#include "core/analyses/rf2/release_subject.h"

#include "core/analyses/privacy.h"
#include "core/analyses/rf2/release_cycle.h"

namespace lw::analyses {
namespace {

constexpr std::array kindNames{u"change", u"pin", u"waiver"};
constexpr int groupKeyBase = 16;

class ReleasePolicy : public DecisionPolicy {
public:
    QString subjectLabel(const ProjectState& state, const Subject& subject) const override {
        // Undoing a first decision leaves a judgement without detail, so the entry before may have to tell.
        for (const SharedDecision& entry : state.history->trail(subject, 2)) {
            if (entry->judgement.detail.contains(labelDetail)) {
                return entry->judgement.detail[labelDetail].toString();
            }
        }
        return subject.key;
    }

    QString judgementLabel(const Decision& entry) const override {
        const Verdict verdict = entry.judgement.verdict;
        switch (ReleaseSubject::of(entry.subject).kind) {
        case ReleaseSubject::Kind::Pin:
            return std::array{Tr::tr("Override withdrawn"), Tr::tr("Paired"), Tr::tr("Split", "as a past decision")}.at(
                std::size_t(verdict));
        case ReleaseSubject::Kind::Waiver:
            return verdict == Verdict::Accepted ? Tr::tr("Waived") : Tr::tr("Not waived");
        default:
            return verdictLabel(verdict);
        }
    }

    std::pair<Cell, QString> inReport(const ProjectState& /*state*/, const Decision& entry) const override {
        const QString date = ReleaseSubject::of(entry.subject).scope.section(u'-', 0, 0);
        return {{entry.judgement.detail[labelDetail].toString(entry.subject.key),
                 Tr::tr("After the release of %1").arg(date)},
                judgementLabel(entry)};
    }

    bool isDormant(const ProjectState& state, const Subject& subject) const override {
        return isOfEarlierCycle(state, subject.key.section(u'/', 0, 0));
    }

    QStringList claimsOf(const Subject& subject) const override {
        const ReleaseSubject about = ReleaseSubject::of(subject);
        if (about.kind != ReleaseSubject::Kind::Pin) {
            return {};
        }
        const auto claim = [&](const char* part, auto id) {
            return QStringList{about.scope, toText(about.source), part, QString::number(quint64(id))}.join(u' ');
        };
        return about.pin.isOfRows()
                   ? QStringList{claim("row", about.pin.previousId)}
                   : QStringList{claim("current", about.pin.currentGroup), claim("previous", about.pin.previousGroup)};
    }

    /// Labels may be of files that the project no longer reads, so they lose their terms even beside the sample.
    Judgement withoutLicensed(const Decision& entry, bool /*readsLicensed*/) const override {
        Judgement judgement = entry.judgement;
        judgement.note = withoutTerms(judgement.note);
        if (judgement.detail.contains(labelDetail)) {
            // After its concept, a pin's label spells out a row.
            const bool isPin = ReleaseSubject::of(entry.subject).kind == ReleaseSubject::Kind::Pin;
            const QString label = judgement.detail[labelDetail].toString().section(u'|', 0, 0);
            judgement.detail = {{labelDetail, (isPin ? label.section(u':', 0, 0) : label).trimmed()}};
        }
        return judgement;
    }
};

} // namespace

ReleaseSubject ReleaseSubject::of(const Subject& subject) {
    const QStringList parts = subject.key.split(u'/');
    const auto kind = std::ranges::find_if(kindNames, [&](QStringView name) { return name == parts.value(1); });
    ReleaseSubject about{.scope = parts.value(0),
                         .kind = kind == kindNames.end() ? Kind::Change : Kind(kind - kindNames.begin())};
    about.source = rf2::parseSctid(parts.value(about.kind == Kind::Waiver ? 3 : 2));
    if (about.kind == Kind::Waiver) {
        about.finding = parts.mid(2).join(u'/');
    } else if (about.kind == Kind::Pin) {
        about.pin = {.source = about.source,
                     .currentGroup = rf2::GroupKey(parts.value(3).toULongLong(nullptr, groupKeyBase)),
                     .previousGroup = rf2::GroupKey(parts.value(4).toULongLong(nullptr, groupKeyBase)),
                     .previousId = rf2::parseSctid(parts.value(5))};
    }
    return about;
}

Subject ReleaseSubject::stored() const {
    QStringList parts{scope, QString::fromUtf16(kindNames.at(std::size_t(kind))),
                      kind == Kind::Waiver ? finding : toText(source)};
    if (kind == Kind::Pin) {
        parts << QString::number(quint64(pin.currentGroup), groupKeyBase)
              << QString::number(quint64(pin.previousGroup), groupKeyBase) << toText(pin.previousId);
    }
    return {releaseName, parts.join(u'/')};
}

const DecisionPolicy& releasePolicy() {
    static const ReleasePolicy policy;
    return policy;
}

} // namespace lw::analyses
