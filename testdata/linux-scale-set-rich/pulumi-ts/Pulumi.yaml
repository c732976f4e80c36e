name: linux-scale-set-rich
runtime: nodejs
