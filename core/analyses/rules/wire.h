#pragma once

#include "core/analyses/rules/rules_setup.h"
#include "core/base/tr.h"
#include "core/engines/rules/engine/explanation.h"

#include <QDataStream>
#include <QIODevice>

namespace lw::analyses {

/// Writes or reads values, depending on how its device is open, so that each layout is defined only once. Both ends
/// must be the same build.
class Wire {
public:
    /// If both ends have read the same records, pass them here and only their numbers are sent. Otherwise whole records
    /// are sent.
    explicit Wire(QIODevice& device, const rules::Records* records = nullptr)
        : m_stream(&device), m_writes(device.isWritable()), m_records(records) {}

    template <typename... Values>
    void pass(Values&... values) {
        (one(values), ...);
        if (m_stream.status() != QDataStream::Ok) {
            throw Error(Tr::tr("The connection to linkwright-cli was lost. Check whether the disk is full."));
        }
    }

private:
    template <typename Plain>
    void one(Plain& value) {
        m_writes ? m_stream << value : m_stream >> value;
    }

    template <typename Item>
    void one(std::vector<Item>& items) {
        auto count = quint64(items.size());
        pass(count);
        items.resize(count);
        std::ranges::for_each(items, [this](Item& item) { pass(item); });
    }

    template <typename Item>
    void one(std::optional<Item>& item) {
        bool isThere = item.has_value();
        pass(isThere);
        if (isThere) {
            pass(item ? *item : item.emplace());
        }
    }

    void one(std::optional<Error>& error) {
        Location where = error ? error->location() : Location();
        QString cause = error ? error->cause() : QString();
        pass(where.file, where.line, cause);
        error = cause.isEmpty() ? std::nullopt : std::optional(Error(where, cause));
    }

    void one(std::size_t& value) {
        quint64 wide = value;
        pass(wide);
        value = wide;
    }

    void one(std::string& text) {
        QByteArray bytes = QByteArray::fromStdString(text);
        pass(bytes);
        text = bytes.toStdString();
    }

    void one(rules::Fields& fields) {
        std::vector<std::string> texts;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            texts.emplace_back(fields.name(field));
            texts.emplace_back(fields.value(field));
        }
        pass(texts);
        for (std::size_t at = 0; !m_writes && at + 1 < texts.size(); at += 2) {
            fields.add(texts[at], texts[at + 1]);
        }
    }

    void one(rules::RecordPointer& shared) {
        if (m_records) {
            qint64 number = m_writes ? shared->number : 0;
            pass(number);
            shared = m_records->at(std::size_t(number));
            return;
        }
        rules::Record it = m_writes ? *shared : rules::Record();
        pass(it.number, it.file, it.line, it.time, it.nanoseconds, it.id, it.group, it.edit, it.fields);
        shared = std::make_shared<rules::Record>(std::move(it));
    }

    void one(rules::Data& it) { pass(it.kind, it.records); }

    void one(std::shared_ptr<const rules::RuleResult>& shared) {
        rules::RuleResult rule = m_writes ? *shared : rules::RuleResult();
        pass(rule.id, rule.variables, rule.findings, rule.truth, rule.falseWithoutLinks, rule.stopped, rule.crowdedOut,
             rule.seconds, rule.signature, rule.description, rule.isWarning, rule.checked, rule.skipped, rule.unchecked,
             rule.error);
        shared = std::make_shared<rules::RuleResult>(std::move(rule));
    }

    void one(rules::Source& it) { pass(it.name, it.text); }
    void one(rules::Sources& it) {
        pass(it.rules, it.patterns, it.functions, it.matchers, it.predicateClass, it.matcherClass);
    }
    void one(RulesSetup& it) { pass(it.sources, it.dataFiles, it.settings); }
    void one(rules::ChangeId& it) { pass(it.record, it.pattern, it.adds); }
    void one(rules::Question::Choice& it) { pass(it.variable, it.record); }
    void one(rules::Question& it) { pass(it.rule, it.choices, it.after, it.unreadable); }
    void one(rules::Explanation& it) { pass(it.formula, it.truth, it.detail, it.operands, it.kind, it.records); }
    void one(rules::Instant& it) { pass(it.time, it.line, it.inDrain); }
    void one(rules::Finding::Bound& it) { pass(it.variable, it.record); }
    void one(rules::Finding& it) {
        pass(it.violated, it.momentary, it.records, it.began, it.ended, it.seenAfter, it.group, it.groupSize,
             it.unreadable);
    }
    void one(rules::PatternResult& it) { pass(it.id, it.matched, it.signature); }
    void one(rules::FieldResult& it) { pass(it.name, it.table, it.records, it.missing, it.notNumbers); }
    void one(rules::Result& it) { pass(it.recordCount, it.rules, it.patterns, it.fields); }

    QDataStream m_stream;
    bool m_writes;
    const rules::Records* m_records;
};

} // namespace lw::analyses
