#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <functional>

/// So that GoogleTest shows text as text.
void PrintTo(const QString& text, std::ostream* out); // NOLINT(readability-identifier-naming)

namespace kiln::test {

MATCHER_P(Has, part, "")
{
    return arg.contains(QString::fromUtf8(QByteArray(part)));
}

template <class T>
testing::AssertionResult succeeded(const Result<T>& result)
{
    return result ? testing::AssertionSuccess() : testing::AssertionFailure() << result.error().text().toStdString();
}

template <class T>
QString errorId(const Result<T>& result)
{
    return result ? QString() : result.error().id;
}

struct Ran {
    int status = -1;
    QString out;
    QString errors;

    QString all() const { return out + errors; }
    QJsonObject json() const;
};

/// Matches a program's exit status, and shows its output if that differs.
testing::AssertionResult exited(const Ran& ran, int status);

/// Runs the event loop until the condition holds. The limit is only there to end a broken test.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

QString fixture(const QString& name);
/// Of what packaging/bootstrap fetched.
QString dependency(const QString& name);
/// Files from outside the project, beside the checkout. They may be absent.
QString sharedFile(const QString& name);
QString cliProgram();
QString contentsOf(const QString& path);

/// A home folder of the test's own, with no network: packages come from bootstrap's copies.
class Sandbox : public testing::Test {
protected:
    void SetUp() override;
    /// Stops any build that the test left running.
    void TearDown() override;

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    /// An executable bash script.
    QString writeProgram(const QString& name, const QByteArray& body) const;

    Ran run(const QStringList& command, const QByteArray& input = {}) const;
    Ran shell(const QString& script, const QStringList& arguments = {}) const;
    Ran cli(const QStringList& arguments, const QByteArray& input = {}) const;

private:
    QTemporaryDir m_folder;
    QList<QByteArray> m_environment;
};

} // namespace kiln::test
