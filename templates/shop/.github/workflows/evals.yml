# Runs the dialogs in evals/. GitHub finds this file when the bot's folder is the root of its repository.
name: Evals
on:
  push:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  evals:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24

      # Sdelano is not on npm. Set the repository variable SDELANO_SOURCE to its git URL, like git+https://…#commit.
      - run: npm install --no-save "${SOURCE:?set the repository variable SDELANO_SOURCE}"
        env:
          SOURCE: ${{ vars.SDELANO_SOURCE }}

      # Costs nothing. To make the recording, run `sdelano eval --record` and commit evals/recording.json.
      - name: Replay the recording
        if: github.event_name == 'push' && hashFiles('evals/recording.json') != ''
        run: npx --no sdelano eval --replay --html report.html

      # Providers change their models without notice, so once a week the real one is asked.
      - name: Ask the real model
        if: github.event_name != 'push'
        run: npx --no sdelano eval --html report.html
        env:
          # Add the one that bot.yaml names to the repository's secrets.
          GIGACHAT_API_KEY: ${{ secrets.GIGACHAT_API_KEY }}
          YANDEX_API_KEY: ${{ secrets.YANDEX_API_KEY }}
          YANDEX_FOLDER_ID: ${{ secrets.YANDEX_FOLDER_ID }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          DEEPSEEK_API_KEY: ${{ secrets.DEEPSEEK_API_KEY }}

      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: evals-report
          path: report.html
          if-no-files-found: ignore
